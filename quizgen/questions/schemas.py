"""JSON Schemas of the files that authors write, for completion and help in an editor."""

from typing import Any

from pydantic import BaseModel

from quizgen.datasets.scenarios import Scenario
from quizgen.formulas.graph import regression_graph
from quizgen.questions.quiz_specs import QuizSpec
from quizgen.questions.skills import skills
from quizgen.questions.specs import TemplateSpec

MODELS: dict[str, type[BaseModel]] = {"template": TemplateSpec, "scenario": Scenario, "quiz": QuizSpec}
# A plain text can stand for the whole of one of these.
_SHORTHANDS = ("Wording", "Route", "Quantity", "OptionSpec", "EntrySpec")
_SCALARS = ["string", "number", "boolean", "null"]


def json_schema(kind: str) -> dict[str, Any]:
    schema = MODELS[kind].model_json_schema()
    if kind == "template":
        graph = regression_graph()
        asked = [name for name, quantity in graph.quantities.items() if quantity.formula and quantity.name]
        schema["$defs"]["PartSpec"]["properties"]["answer"]["items"]["examples"] = asked
        schema["$defs"]["OptionSpec"]["properties"]["mistake"]["examples"] = list(graph.beliefs)
        schema["properties"]["skills"]["items"]["examples"] = list(skills())
    return {"$schema": "http://json-schema.org/draft-07/schema#", **_as_written(schema)}


def _as_written(node: Any) -> Any:
    """The schema of what an author may type, which is looser than the model that it is read into."""
    if isinstance(node, list):
        return [_as_written(item) for item in node]
    if not isinstance(node, dict):
        return node
    node = {key: _as_written(value) for key, value in node.items()}
    if "prefixItems" in node:
        node["items"] = node.pop("prefixItems")[0]
    if node.get("type") == "string" and "enum" not in node and "const" not in node:
        # An editor's YAML reader takes 0.05 and true as a number and a truth; quizgen reads them as text.
        node["type"] = _SCALARS
    about = {key: node[key] for key in ("description",) if isinstance(node.get(key), str)}
    if node.pop("x-one", False):
        listed = node.get("anyOf", [node])[0]
        return {**about, "anyOf": [listed, listed["items"]]}
    if node.pop("x-or-text", False) or str(node.get("$ref")).endswith(
        tuple(f"/{name}" for name in _SHORTHANDS)
    ):
        return {**about, "anyOf": [node, {"type": _SCALARS}]}
    return node
