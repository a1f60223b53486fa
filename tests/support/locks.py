"""What the tests of locks share."""


def versions(project, task_id):
    return {name: package["version"] for name, package in project.packages_of(task_id).items()}


def output_of(engine, image, *command):
    return engine.containers.run(image, list(command), remove=True, network_mode="none").decode().strip()
