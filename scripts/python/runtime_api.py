"""Lambda's Runtime API for one process, on a loopback port."""

import json
import queue
import subprocess
import threading
import time
from collections import deque
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SECONDS_TO_START = 10
MOST_REPLY_BYTES = 6 * 1024 * 1024


@dataclass(frozen=True)
class Call:
    request: str
    function_arn: str
    payload: bytes
    timeout_seconds: int


@dataclass(frozen=True)
class Answer:
    body: bytes
    failed: bool

    @staticmethod
    def error(kind: str, message: str) -> "Answer":
        return Answer(json.dumps({"errorType": kind, "errorMessage": message}).encode(), True)


class RuntimeServer(ThreadingHTTPServer):
    """Hands calls to the process, and takes its answers. None in place of a call ends it."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        self.calls: queue.Queue[Call | None] = queue.Queue()
        self.answers: queue.Queue[Answer] = queue.Queue()


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: RuntimeServer

    def do_GET(self) -> None:
        if call := self.server.calls.get():
            deadline = int(1000 * (time.time() + call.timeout_seconds))
            self.send_response(200)
            self.send_header("Lambda-Runtime-Aws-Request-Id", call.request)
            self.send_header("Lambda-Runtime-Deadline-Ms", str(deadline))
            self.send_header("Lambda-Runtime-Invoked-Function-Arn", call.function_arn)
            self.send_body(call.payload)

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(202)
        self.send_body(b"")
        self.server.answers.put(Answer(body, self.path.endswith("/error")))

    def send_body(self, body: bytes) -> None:
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not logged."""


class Runtime:
    """A runtime interface client, with the server that feeds it."""

    def __init__(self, command: list[str], folder: Path, variables: dict[str, str]) -> None:
        self.log: deque[bytes] = deque(maxlen=100)
        self.server = RuntimeServer()
        self.process = subprocess.Popen(
            command,
            cwd=folder,
            env={**variables, "AWS_LAMBDA_RUNTIME_API": f"127.0.0.1:{self.server.server_port}"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        threading.Thread(target=self.server.serve_forever, daemon=True).start()
        threading.Thread(target=self.watch, daemon=True).start()

    def invoke(self, request: str, function_arn: str, payload: str, timeout: int) -> Answer:
        self.server.calls.put(Call(request, function_arn, payload.encode(), timeout))
        try:
            answer = self.server.answers.get(timeout=timeout + SECONDS_TO_START)
        except queue.Empty:
            self.stop()
            return Answer.error("Sandbox.Timedout", "Task timed out")
        if len(answer.body) > MOST_REPLY_BYTES:
            return Answer.error("Function.ResponseSizeTooLarge", "the reply is over 6 MB")
        return answer

    def is_alive(self) -> bool:
        return self.process.poll() is None

    def take_log(self) -> str:
        return b"".join(self.log.popleft() for _ in range(len(self.log))).decode(errors="replace")

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()

    def watch(self) -> None:
        """Collects the output, and reports the end of the process."""
        for line in self.process.stdout or ():
            self.log.append(line)
        status = self.process.wait()
        self.server.answers.put(Answer.error("Runtime.ExitError", f"exit status {status}"))
        self.server.calls.put(None)
        self.server.shutdown()
        self.server.server_close()
