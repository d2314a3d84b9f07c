"""`python -m tests.support.schemas` rewrites the JSON Schemas in docs/schemas from the models."""

import json
from pathlib import Path

from rules.campaign.export_and_privacy.export_format import CampaignFile
from rules.sheets.portable import CharacterFile

FOLDER = Path(__file__).parents[2] / "docs" / "schemas"
MODELS = {"character": CharacterFile, "campaign": CampaignFile}


def generated(name):
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    schema |= MODELS[name].model_json_schema()
    return json.dumps(schema, indent=2, ensure_ascii=False) + "\n"


def published(name):
    return (FOLDER / f"{name}.json").read_text("utf-8")


if __name__ == "__main__":
    for each in MODELS:
        (FOLDER / f"{each}.json").write_text(generated(each), "utf-8")
