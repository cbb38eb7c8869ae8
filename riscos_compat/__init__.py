from ._vdu.driver import Vdu
