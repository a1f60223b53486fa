"""Galaxy's configuration: SQLite, no look-ups, and no waiting that a private server does not need."""

import secrets
from typing import Any

from toolkit.model.terms import WORK

FOLDER = f"{WORK}/server"  # in its container, with all of its state
OBJECTS = f"{FOLDER}/objects"
FILES = {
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


def galaxy_settings() -> dict[str, Any]:
    return {
        **{name: f"{FOLDER}/{name}.xml" for name in FILES},
        **_NO_LOOK_UPS,
        **QUICK,
        **dict.fromkeys(("config_dir", "managed_config_dir", "data_dir"), FOLDER),
        "file_path": OBJECTS,
        "database_connection": f"sqlite:///{FOLDER}/galaxy.sqlite?isolation_level=IMMEDIATE&timeout=60",
        "id_secret": secrets.token_hex(16),
        "admin_users": "toolkit@galaxy.invalid",
        "allow_path_paste": True,  # for an admin alone
        "allow_local_account_creation": False,
        "object_store_store_by": "uuid",
        "outputs_to_working_directory": True,
        "log_level": "WARNING",
        "job_metrics": [],
        "job_config": {
            "runners": {"toolkit": {"load": "inside.runner:ToolkitRunner", "workers": 2}},
            "execution": {"default": "image", "environments": {"image": {"runner": "toolkit", "tmp_dir": True}}},
        },
    }
