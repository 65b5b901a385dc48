import ast
import sys

from scripts.harness.server import ROOT

IMPURE = {"asyncio", "io", "logging", "os", "pathlib", "secrets", "socket", "subprocess", "time"}


def test_the_domain_imports_only_the_pure_part_of_the_standard_library():
    imported = set()
    for path in (ROOT / "app" / "domain").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                # A bot is handed its own generator. The module's functions share a global one.
                only_the_class = node.module == "random" and [alias.name for alias in node.names] == ["Random"]
                imported.update(() if only_the_class else [node.module])
    outside = {name.split(".")[0] for name in imported if not name.startswith("app.domain")}
    assert "dataclasses" in outside
    assert outside <= sys.stdlib_module_names - IMPURE - {"random"}


def test_the_domain_reckons_with_dates_but_never_reads_the_clock():
    nodes = (node for path in (ROOT / "app" / "domain").rglob("*.py") for node in ast.walk(ast.parse(path.read_text())))
    called = {node.func.attr for node in nodes if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)}
    assert "fromtimestamp" in called
    assert not called & {"now", "utcnow", "today"}
