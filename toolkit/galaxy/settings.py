"""Galaxy's configuration: SQLite, no look-ups, and no waiting that a private server does not need."""

import secrets
from pathlib import Path
from typing import Any

_FILES = {
    # Galaxy's own list of tables names a file by URL, which it would fetch as it starts.
    "tool_data_table_config_path": "<tables/>",
    "tool_sheds_config_file": "<tool_sheds/>",
    "tool_config_file": "<toolbox/>",  # each task loads the tools that it needs
}
_NO_LOOK_UPS = {
    **dict.fromkeys(("conda_auto_init", "conda_auto_install", "involucro_auto_init"), False),
    **dict.fromkeys(("enable_mulled_containers", "enable_tool_shed_check", "enable_tool_recommendations"), False),
    **dict.fromkeys(("biotools_use_api", "enable_celery_tasks", "tool_training_recommendations"), False),
    **dict.fromkeys(("gtn_database_refresh_interval", "iwc_manifest_refresh_interval"), 0),
    "tool_dependency_dir": "none",
    "container_resolvers": [{"type": "explicit"}],
}
QUICK = {
    "job_handler_monitor_sleep": 0.05,
    "workflow_monitor_sleep": 0.1,
    "check_job_script_integrity": False,
    "edam_panel_views": "",
    "display_builtin_converters": False,
    "enable_old_display_applications": False,
}


def galaxy_settings(folder: Path) -> dict[str, Any]:
    """For a Galaxy that keeps all of its state in `folder`, which this fills with the files that they name."""
    for name, text in _FILES.items():
        (folder / f"{name}.xml").write_text(text)
    return {
        **{name: str(folder / f"{name}.xml") for name in _FILES},
        **_NO_LOOK_UPS,
        **QUICK,
        **dict.fromkeys(("config_dir", "managed_config_dir", "data_dir"), str(folder)),
        "file_path": str(folder / "objects"),
        "database_connection": f"sqlite:///{folder}/galaxy.sqlite?isolation_level=IMMEDIATE&timeout=60",
        "id_secret": secrets.token_hex(16),
        "admin_users": "toolkit@galaxy.invalid",
        "allow_path_paste": True,
        "object_store_store_by": "uuid",
        "outputs_to_working_directory": True,
        "log_level": "WARNING",
        "job_metrics": [],
        "job_config": {
            "runners": {"toolkit": {"load": "inside.runner:ToolkitRunner", "workers": 2}},
            "execution": {"default": "image", "environments": {"image": {"runner": "toolkit", "tmp_dir": True}}},
        },
    }
