"""Reading a pickle as data: a stack machine that imports nothing and calls nothing from it.

A `pickle.Unpickler` with a restricted `find_class` is not enough. It sizes its memo by an index in
the stream, hashes nested tuples (exponential time, or a stack overflow), and lets BUILD set
attributes of the allowed globals. Here, time and memory are linear in the stream's length.
"""

import pickletools
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

MAX_OPCODE_COUNT = 2_000_000  # a tensor takes about 30

_CONSTANTS = {"NONE": None, "NEWTRUE": True, "NEWFALSE": False}
_TUPLE_LENGTHS = {"EMPTY_TUPLE": 0, "TUPLE1": 1, "TUPLE2": 2, "TUPLE3": 3}


@dataclass(frozen=True)
class Global:
    """A reference to a class or function, which is never resolved."""

    module: str
    name: str


def parse_pickle(
    stream: Any,
    constructors: Mapping[Global, Callable[..., Any]],
    load_persistent_id: Callable[[Any], Any],
) -> Any:
    """Read one pickle, leaving `stream` just after it.

    Args:
        stream: an in-memory or memory-mapped file, whose `read` allocates no more than it returns.
        constructors: what to call in place of a global. Any other object becomes a dict of its
            items, without its attributes. Dicts keep only their string keys.
        load_persistent_id: gives the object for a persistent ID.

    Raises:
        ValueError, LookupError, TypeError: the pickle is malformed or has too many opcodes.
    """
    stack: list[Any] = []
    outer_stacks: list[list[Any]] = []
    memo: dict[int, Any] = {}
    operation_count = 0
    argument: Any
    for opcode, argument, _ in pickletools.genops(stream):
        operation_count += 1
        if operation_count > MAX_OPCODE_COUNT:
            raise ValueError(f"its pickle has over {MAX_OPCODE_COUNT:,} opcodes")
        if pickletools.markobject in opcode.stack_before:
            operands, stack = stack, outer_stacks.pop()
        match opcode.name:
            case "PROTO" | "FRAME" | "POP_MARK" | "ADDITEMS" | "STOP":
                pass
            case "MARK":
                outer_stacks.append(stack)
                stack = []
            case "POP" | "BUILD":
                stack.pop()
            case "MEMOIZE" | "BINPUT" | "LONG_BINPUT":
                memo[len(memo) if argument is None else argument] = stack[-1]
            case "BINGET" | "LONG_BINGET":
                stack.append(memo[argument])
            case name if name in _CONSTANTS:
                stack.append(_CONSTANTS[name])
            case name if name in _TUPLE_LENGTHS:
                stack.append(tuple([stack.pop() for _ in range(_TUPLE_LENGTHS[name])][::-1]))
            case "TUPLE" | "FROZENSET":
                stack.append(tuple(operands))
            case "EMPTY_LIST":
                stack.append([])
            case "EMPTY_DICT" | "EMPTY_SET":
                stack.append({})
            case "APPEND" | "APPENDS":
                items = [stack.pop()] if opcode.name == "APPEND" else operands
                if isinstance(stack[-1], list):
                    stack[-1].extend(items)
            case "SETITEM" | "SETITEMS":
                items = [stack.pop(-2), stack.pop()] if opcode.name == "SETITEM" else operands
                _set_items(stack[-1], zip(items[::2], items[1::2], strict=True))
            case "GLOBAL":
                stack.append(Global(*argument.split(" ", 1)))
            case "STACK_GLOBAL":
                module, name = stack.pop(-2), stack.pop()
                if not (isinstance(module, str) and isinstance(name, str)):
                    raise TypeError("a global's name is not a string")
                stack.append(Global(module, name))
            case "NEWOBJ_EX":
                stack[-3:] = [{}]
            case "REDUCE" | "NEWOBJ":
                function, arguments = stack.pop(-2), stack.pop()
                if not isinstance(arguments, tuple):
                    raise TypeError("a call's arguments are not a tuple")
                instance: Any = {}
                if isinstance(function, Global) and function in constructors:
                    operation_count += len(arguments)
                    instance = constructors[function](*arguments)
                elif function == Global("collections", "OrderedDict") and arguments:  # Python 2
                    if not isinstance(arguments[0], list):
                        raise TypeError("an OrderedDict's items are not a list")
                    operation_count += len(arguments[0])
                    _set_items(instance, arguments[0])
                stack.append(instance)
            case "BINPERSID":
                stack.append(load_persistent_id(stack.pop()))
            case _ if _is_literal(opcode):
                stack.append(argument)
            case name:
                raise ValueError(f"its pickle has the unsupported opcode {name}")
    return stack.pop()


def _is_literal(opcode: pickletools.OpcodeInfo) -> bool:
    """Whether the opcode pushes its argument: a number, a string or bytes."""
    pushes_value = bool(opcode.stack_after) and pickletools.anyobject not in opcode.stack_after
    return opcode.arg is not None and pushes_value


def _set_items(target: Any, items: Iterable[Any]) -> None:
    if isinstance(target, dict):
        for item in items:
            match item:
                case (str(key), value):
                    target[key] = value
