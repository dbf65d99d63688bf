import copy
from dataclasses import asdict, replace

import pytest

from igibench.errors import IgibenchError
from igibench.methods.registry import BUILT_IN

MAKERS = {name: entry.load() for name, entry in BUILT_IN.items()}


@pytest.mark.parametrize(
    "name", [name for name, maker in MAKERS.items() if hasattr(maker.func, "PUBLISHED")]
)
def test_options_beside_published_win_even_at_their_defaults(name):
    make, preset = MAKERS[name], MAKERS[name].func.PUBLISHED
    usual = asdict(make())
    changed = [option for option in preset if preset[option] != usual[option]]
    assert changed
    assert asdict(make(published=True)) == usual | preset | {"published": True}
    for option in changed:
        made = make(published=True, **{option: usual[option]})
        for each in (made, copy.deepcopy(made), replace(made)):
            assert vars(each) == usual | preset | {"published": True, option: usual[option]}
    with pytest.raises(IgibenchError, match="steps"):
        make(published=True, steps=0)
