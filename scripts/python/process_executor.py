"""A LocalStack plug-in that runs each execution environment as a process, not as a container."""

import json
import os
import tempfile
import time
from pathlib import Path

from localstack import config
from localstack.services.lambda_.invocation.lambda_models import (
    ArchiveCode,
    FunctionVersion,
    InvocationResult,
)
from localstack.services.lambda_.invocation.plugins import RuntimeExecutorPlugin
from localstack.services.lambda_.invocation.runtime_executor import RuntimeExecutor

from runtime_api import Runtime

LOOPBACK = "127.0.0.1"


def code_of(version: FunctionVersion) -> ArchiveCode:
    if version.config.code is None:
        raise ValueError("a function from a container image needs Docker")
    return version.config.code


class ProcessExecutor(RuntimeExecutor):
    """Runs the function in AWS's runtime interface client, one call at a time."""

    runtime: Runtime | None = None
    variables: dict[str, str]
    disk: str

    def start(self, env_vars: dict[str, str]) -> None:
        self.variables = {name: str(value) for name, value in env_vars.items()}
        self.variables["AWS_EC2_METADATA_DISABLED"] = "true"
        self.variables["PATH"] = os.environ["FANFOLD_RUNTIME_PATH"]
        self.variables["LANG"] = "C.UTF-8"
        # Each environment has a disk of its own.
        self.disk = tempfile.mkdtemp()

    def stop(self) -> None:
        if self.runtime:
            self.runtime.stop()

    def invoke(self, payload: dict[str, str]) -> InvocationResult:
        settings = self.function_version.config
        started = time.monotonic()
        # Like Lambda, replace a process that has crashed or timed out.
        if not self.runtime or not self.runtime.is_alive():
            self.stop()
            command = [*json.loads(os.environ["FANFOLD_RUNTIME_COMMAND"]), str(settings.handler)]
            command.insert(command.index("-cp"), f"-Djava.io.tmpdir={self.disk}")
            folder = Path(code_of(self.function_version).get_unzipped_code_location())
            self.runtime = Runtime(command, folder, self.variables)
        request = payload["invoke-id"]
        answer = self.runtime.invoke(
            request, payload["invoked-function-arn"], payload["payload"], settings.timeout
        )
        millis = int(1000 * (time.monotonic() - started)) + 1
        report = (
            f"REPORT RequestId: {request}\tDuration: {millis} ms\tBilled Duration: {millis} ms\t"
            f"Memory Size: {settings.memory_size} MB\t\n"
        )
        return InvocationResult(request, answer.body, answer.failed, self.get_logs() + report)

    def get_logs(self) -> str:
        return self.runtime.take_log() if self.runtime else ""

    def get_address(self) -> str:
        return LOOPBACK

    def get_endpoint_from_executor(self) -> str:
        return LOOPBACK

    def get_runtime_endpoint(self) -> str:
        return f"http://{LOOPBACK}:{config.GATEWAY_LISTEN[0].port}"

    @classmethod
    def prepare_version(cls, function_version: FunctionVersion) -> None:
        code_of(function_version).prepare_for_execution()

    @classmethod
    def cleanup_version(cls, function_version: FunctionVersion) -> None:
        """LocalStack itself deletes the unpacked code."""


class ProcessExecutorPlugin(RuntimeExecutorPlugin):
    """Chosen with LAMBDA_RUNTIME_EXECUTOR=process."""

    name = "process"

    def load(self, *args: object, **kwargs: object) -> type[ProcessExecutor]:
        return ProcessExecutor
