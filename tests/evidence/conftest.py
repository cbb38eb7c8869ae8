import pytest

from labyrinth_app.evidence.identify import sweep
from support.long_runs import long

SHARED_CHOICES = {"value": "before", "range": "scaled", "order": "rows", "y_from": "top"}


@pytest.fixture(params=["some recipes", long("all recipes")])
def short_sweep(request, monkeypatch):
    """The search of every generator is repeated for each recipe. The suite has those near its tests' own."""
    if request.param == "some recipes":
        near = [recipe for recipe in sweep.MASK_RECIPES if recipe.items() >= SHARED_CHOICES.items()]
        monkeypatch.setattr(sweep, "MASK_RECIPES", near)
