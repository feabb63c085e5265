"""Lets LocalStack's container start a function without a network.

LocalStack pulls the runtime's image at every start, and fails if it cannot, even when Docker
has that image already. It runs this file as an init hook.
"""

from localstack.services.lambda_.invocation import docker_runtime_executor as executor
from localstack.utils.container_utils.container_client import ContainerException, DockerPlatform
from localstack.utils.docker_utils import DOCKER_CLIENT

pull = executor._ensure_runtime_image_present


def pull_or_use_cached(image: str, platform: DockerPlatform) -> None:
    try:
        pull(image, platform)
    except ContainerException:
        # This raises if the image is not there either.
        DOCKER_CLIENT.inspect_image(image, pull=False)
        executor.PULLED_IMAGES.add((image, platform))


executor._ensure_runtime_image_present = pull_or_use_cached
