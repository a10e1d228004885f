version: str

class Error(Exception): ...
class ConfigError(Error): ...

class Request:
    def __init__(
        self,
        id: str,
        text: str,
        sentences: list[list[tuple[int, int]]],
        gives_mentions: bool,
        mentions: list[tuple[int, int, bool]],
        known: list[tuple[str, list[str], str, str]],
        /,
    ) -> None: ...

class Result:
    json: str
    def whole_json(self) -> str: ...
    def write(self, format: str, /) -> str: ...

class Pipeline:
    def resolve(
        self, requests: list[Request], threads: int, is_main_thread: bool, /
    ) -> list[Result]: ...

def load(name: str, settings: list[str], /) -> Pipeline: ...
