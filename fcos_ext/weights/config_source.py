"""Reading the Python config in an mmdet checkpoint as data. Nothing in it is executed."""

import ast
import itertools
from typing import Any

MAX_SOURCE_LENGTH = 1_000_000
MAX_NODE_COUNT = 200_000  # evaluated nodes: a name counts as its value each time it is used


def parse_config_source(source: str) -> dict[str, Any]:
    """Evaluate the top-level assignments of `source`, the text of a config.

    Literals, `dict(...)` calls and names are evaluated. Any other expression becomes None.

    Raises:
        ValueError: `source` is not Python, or exceeds a limit.
    """
    if len(source) > MAX_SOURCE_LENGTH:
        raise ValueError(f"it has over {MAX_SOURCE_LENGTH:,} characters")
    assignments: dict[str, ast.expr] = {}
    node_counter = itertools.count()

    def evaluate_node(node: ast.expr | None) -> Any:
        if next(node_counter) > MAX_NODE_COUNT:
            raise ValueError(f"it expands to over {MAX_NODE_COUNT:,} values")
        match node:
            case ast.Constant(value):
                return value
            case ast.UnaryOp(ast.USub(), ast.Constant(int(value) | float(value))):
                return -value
            case ast.Name(name):
                return evaluate_node(assignments.get(name))
            case ast.List(items) | ast.Tuple(items):
                return [evaluate_node(item) for item in items]
            case ast.Dict(keys, values):
                pairs = list(zip(map(evaluate_node, keys), values, strict=True))
            case ast.Call(ast.Name("dict"), _, keywords):
                pairs = [(keyword.arg, keyword.value) for keyword in keywords]
            case _:
                return None
        mapping = {}
        for key, value_node in pairs:
            item = evaluate_node(value_node)
            if isinstance(key, str):
                mapping[key] = item
            elif key is None and isinstance(item, dict):  # **item
                mapping.update(item)
        return mapping

    try:
        for statement in ast.parse(source).body:
            match statement:
                case ast.Assign([ast.Name(name)], expression):
                    assignments[name] = expression
        return {name: evaluate_node(node) for name, node in assignments.items()}
    except (SyntaxError, RecursionError, MemoryError) as error:  # the last two: deep nesting
        raise ValueError(f"{type(error).__name__}: {error}") from None
