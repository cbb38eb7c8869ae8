"""A pyglet window that shows one picture. It blits a framebuffer, which OpenGL 3 and ES 3 both can."""

from ctypes import byref
from typing import Any

import pyglet
from pyglet import gl

from ..vdu import Mode, Picture, Rect
from ._host import WindowOptions
from ._viewport import comfortable_size, fitting, pixel_under

# Desktop OpenGL, and failing that OpenGL ES 3.1, which is all that a Raspberry Pi 4 offers.
_APIS: tuple[dict[str, Any], ...] = (
    {"opengl_api": "gl", "major_version": 3, "minor_version": 3},
    {"opengl_api": "gles", "major_version": 3, "minor_version": 1},
)


def _chosen_screen(number: int | None) -> Any:
    display = pyglet.display.get_display()
    if number is None:
        return display.get_default_screen()
    screens = display.get_screens()
    if number >= len(screens):
        raise LookupError(f"there is no screen {number}; the screens are 0 to {len(screens) - 1}")
    return screens[number]


def _context(screen: Any) -> Any:
    for api in _APIS:
        try:
            # Without 8 bits a channel, EGL gives RGB565.
            wanted = gl.Config(double_buffer=True, red_size=8, green_size=8, blue_size=8, **api)
            return screen.get_best_config(wanted).create_context(None)
        except (gl.ContextException, gl.ConfigException, pyglet.window.NoSuchConfigException):
            continue
    raise RuntimeError("the display has neither OpenGL 3.3 nor OpenGL ES 3.1")


class Surface:
    def __init__(self, mode: Mode, options: WindowOptions) -> None:
        screen = _chosen_screen(options.screen)
        context = _context(screen)
        # Fullscreen with an explicit size would switch the monitor's mode, which has crashed.
        size = (None, None) if options.fullscreen else comfortable_size(mode, screen.width, screen.height)
        self.window: Any = pyglet.window.Window(
            *size,
            caption=options.title,
            resizable=True,
            fullscreen=options.fullscreen,
            vsync=False,
            screen=screen,
            config=context.config,
            context=context,
        )
        self._texture, self._framebuffer = gl.GLuint(), gl.GLuint()
        gl.glGenTextures(1, byref(self._texture))
        gl.glGenFramebuffers(1, byref(self._framebuffer))

    def hold_keyboard(self) -> None:
        """Keep Alt+Tab and its like from the window manager."""
        if pyglet.compat_platform != "linux":
            self.window.set_exclusive_keyboard()
            return
        # On X, pyglet grabs and lets go at each change of focus. Without a window manager a grab is
        # itself such a change, and its event loop never ends. So this grabs once.
        from pyglet.libs.x11 import xlib

        window, mode = self.window, xlib.GrabModeAsync
        xlib.XGrabKeyboard(window._x_display, window._window, False, mode, mode, xlib.CurrentTime)

    def viewport(self, mode: Mode) -> Rect:
        return fitting(mode, *self.window.get_framebuffer_size())

    def pixel_under(self, mode: Mode, x: float, y: float) -> tuple[int, int]:
        """On HiDPI displays the mouse may be reported in larger units than the framebuffer's."""
        ratio = self.window.get_framebuffer_size()[0] / max(self.window.width, 1)
        return pixel_under(self.viewport(mode), mode, x * ratio, y * ratio)

    def show(self, picture: Picture, mode: Mode, border: tuple[int, int, int]) -> None:
        rows, columns = picture.shape
        place = self.viewport(mode)
        x, y, width, height = place.x0, place.y0, place.width, place.height
        self.window.switch_to()
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._texture)
        gl.glTexImage2D(
            gl.GL_TEXTURE_2D,
            0,
            gl.GL_RGBA8,
            columns,
            rows,
            0,
            gl.GL_RGBA,
            gl.GL_UNSIGNED_BYTE,
            picture.ctypes.data,
        )
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._framebuffer)
        gl.glFramebufferTexture2D(
            gl.GL_READ_FRAMEBUFFER, gl.GL_COLOR_ATTACHMENT0, gl.GL_TEXTURE_2D, self._texture, 0
        )
        gl.glClearColor(*(gun / 255 for gun in border), 1)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        smoothing = gl.GL_LINEAR if width % columns or height % rows else gl.GL_NEAREST
        gl.glBlitFramebuffer(
            0, 0, columns, rows, x, y + height, x + width, y, gl.GL_COLOR_BUFFER_BIT, smoothing
        )
        self.window.flip()
