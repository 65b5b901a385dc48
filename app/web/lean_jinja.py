"""Has Jinja compile templates into plainer Python, since pages are rendered for every reader after every move.

Autoescaping is as it was. What differs: `a.b` is only ever an attribute and `a[b]` only an item, so a missing one is
an error at once; `a if b` with no `else` gives an empty string; and no function is passed Jinja's context.
"""

from collections.abc import Callable
from keyword import iskeyword

import markupsafe
from jinja2 import Environment, nodes, runtime
from jinja2.compiler import CodeGenerator, Frame
from markupsafe import Markup


class LeanGenerator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escape, macro as Macro")

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        self._write(frame, "(", node.node, f").{node.attr}")

    def visit_Getitem(self, node: nodes.Getitem, frame: Frame) -> None:
        self._write(frame, "(", node.node, ")[", node.arg, "]")

    def visit_CondExpr(self, node: nodes.CondExpr, frame: Frame) -> None:
        self._write(frame, "(", node.expr1, " if ", node.test, " else ", node.expr2 or "''", ")")

    def visit_Test(self, node: nodes.Test, frame: Frame) -> None:
        if node.name == "none":
            self._write(frame, "(", node.node, " is None)")
        else:
            super().visit_Test(node, frame)

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        self._write(frame, node.node, "(")
        for argument in node.args:
            self._write(frame, argument, ", ")
        if node.dyn_args:
            self._write(frame, "*", node.dyn_args, ", ")
        for named in node.kwargs:
            before, after = (f"**{{{named.key!r}: ", "}, ") if iskeyword(named.key) else (f"{named.key}=", ", ")
            self._write(frame, before, named.value, after)
        if node.dyn_kwargs:
            self._write(frame, "**", node.dyn_kwargs, ", ")
        self.write("caller=caller)" if forward_caller else ")")

    def _write(self, frame: Frame, *parts: str | nodes.Node) -> None:
        for part in parts:
            if isinstance(part, str):
                self.write(part)
            else:
                self.visit(part, frame)


def escape(value: object) -> str:
    if type(value) is Markup:
        return value
    return str(value) if type(value) is int else markupsafe.escape(value)


def macro(
    environment: Environment, body: Callable[..., str], name: str, parameters: list[str], *extras: bool
) -> Callable[..., str]:
    """A call that gives each parameter in order goes straight to the macro's body."""
    general = runtime.Macro(environment, body, name, parameters, *extras)
    plain_count = None if general.catch_kwargs or general.catch_varargs or general.caller else len(parameters)

    def call(*arguments: object, **named: object) -> str:
        if len(arguments) == plain_count and not named:
            return str.__new__(Markup, body(*arguments))
        return general(*arguments, **named)

    call.__name__ = name or "caller"
    return call
