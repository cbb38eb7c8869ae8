"""The record of a scene with a maze, and how such a scene begins."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from riscos_compat.pen import Colour
from riscos_compat.vdu import Rect

from ...model import Round
from ..playlist import Judge, Wish
from ..screen.places import CAPTION
from ..stage import Stage

READING = 6.0  # seconds for which a result stays up
ENDS = {"start": Colour.GREEN, "goal": Colour.RED}  # for a legend


@dataclass(frozen=True)
class Scene:
    """`name` is its name in the settings, and the key of its heading and of its caption in the messages."""

    name: str
    play: Callable[[Stage, Round], None]
    suits: Judge
    size: int = 0  # of its maze, unless the settings have `sizes` for it
    kind: str = "original"
    caption_area: Rect = CAPTION
    opens_itself: bool = False  # or else it begins with a heading, a caption and the invitation

    def wish(self, sizes: Mapping[str, Sequence[int]]) -> Wish:
        return Wish(self.name, self.suits, sizes.get(self.name, [self.size]), self.kind)

    def __call__(self, stage: Stage) -> None:
        pick = stage.playlists.pick(self.wish(stage.config.sizes))
        if not self.opens_itself:
            size = stage.profile.typed_size(pick.maze.size) if self.kind == "original" else pick.maze.size
            stage.frame.open_scene(self.name, pick.seed, size)
            stage.invite()
            if caption := stage.language.texts["captions"].get(self.name):
                stage.canvas.write(self.caption_area, caption, Colour.BLACK)
        self.play(stage, pick)
