"""One upstream fault per file. `patches` installs the patches."""
