# The fast size, and the default on a CPU: ResNet-18 and a narrow neck and head.
_base_ = "../_base_/finetune.py"
