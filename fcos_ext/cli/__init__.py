"""One module for each command. Heavy imports wait until the arguments are parsed."""
