"""The toolkit's own requests, under /toolkit/ beside Galaxy's API. They need the toolkit's key."""

import hmac
import queue
import tempfile
import threading
import time
import traceback
from contextlib import suppress
from typing import Any

from galaxy import model
from galaxy.work.context import WorkRequestContext
from galaxy.workflow.modules import WorkflowModuleInjector
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse

from . import facts, runner

_ENCODED = ("history", "invocation", "workflow")  # as Galaxy's API gave them


class _Requests:
    def __init__(self, app: Any) -> None:
        self.app = app
        self._loading = threading.Lock()
        self._loaded: dict[str, str] = {}
        self._aside: dict[str, Any] = {}  # None for a table that was not there

    def answer(self, name: str, arguments: dict[str, Any]) -> Any:
        decoded = {key: self.app.security.decode_id(arguments[key]) for key in _ENCODED if arguments.get(key)}
        self.app.model.set_request_id(scope := f"toolkit-{threading.get_ident()}")
        try:
            return getattr(self, name)(**arguments | decoded)
        finally:
            self.app.model.unset_request_id(scope)

    def add_tables(self, xml: str, rows: list[tuple[str, dict[str, str]]]) -> None:
        tables = self.app.tool_data_tables
        with self._loading, tempfile.NamedTemporaryFile("w", suffix=".xml") as file:
            file.write(xml)
            file.flush()
            tables.load_from_config_file(file.name, self.app.config.tool_data_path)
            for name, row in rows:
                fields = [row.get(column, row["value"]) for column in tables[name].get_column_name_list()]
                if fields not in tables[name].get_fields():
                    tables[name].add_entry(fields)

    def set_tables_aside(self, names: list[str]) -> None:
        """A tool looks its table up by name each time, so it then finds the one that is added in its place."""
        with self._loading:
            self._aside = {name: self.app.tool_data_tables.data_tables.pop(name, None) for name in names}

    def restore_tables(self) -> None:
        tables = self.app.tool_data_tables.data_tables
        with self._loading:
            for name, table in self._aside.items():
                tables.pop(name, None)
                if table:
                    tables[name] = table

    def load_tool(self, path: str, guid: str | None) -> str:
        with self._loading, self.app._toolbox_lock:
            if (key := guid or path) not in self._loaded:
                tool = self.app.toolbox.create_tool(path, guid=guid)
                self.app.toolbox.register_tool(tool)
                self.app.toolbox._lineage_map.register(tool)
                self._loaded[key] = tool.id
            return self._loaded[key]

    def next(self, history: int, invocation: int | None) -> dict[str, Any]:
        """A job to run, or else how far the history has come."""
        session = self.app.model.context
        state = None
        with suppress(queue.Empty):
            job = runner.waiting[history].get(timeout=0.1)
            # A job can come before the scheduler has stored which step it belongs to.
            for _ in range(100):
                place = facts.place_of(session, job["id"])
                if place["step"] or job["tool"] not in self._loaded.values():
                    break
                session.rollback()
                time.sleep(0.05)
            state = {"job": job | place}
        return state or facts.state_of(session, history, invocation)

    def any_job(self) -> dict[str, Any] | None:
        """One to run, of any history."""
        for _ in range(10):
            if job := runner.first_held():
                return job
            time.sleep(0.05)
        return None

    def hand_over(self, key: str) -> None:
        """The one user gets another key, and is an admin no more."""
        session = self.app.model.context
        session.get(model.APIKeys, 1).key = key
        session.commit()
        self.app.config.admin_users = ""

    def corrections(self, workflow: int) -> dict[str, dict[str, list[str]]]:
        """By the uuid of each step, what an invocation would correct in its parameters."""
        stored = self.app.model.context.get(model.StoredWorkflow, workflow)
        injector = WorkflowModuleInjector(WorkRequestContext(self.app, stored.user), allow_tool_state_corrections=True)
        return dict(facts.corrections_in(stored.latest_workflow, injector))

    def abandon(self, history: int) -> None:
        """Start nothing more for it. Its jobs that are held stay so."""
        session = self.app.model.context
        for invocation in session.get(model.History, history).workflow_invocations:
            invocation.cancel()
        session.commit()

    def release(self, job: int, status: int) -> None:
        runner.release(job, status)

    def fail(self, job: int, reason: str) -> None:
        runner.fail(job, reason)

    def outputs(self, invocation: int) -> dict[str, Any]:
        return facts.outputs_of(self.app.model.context, invocation)

    def origin(self, path: str) -> dict[str, Any]:
        return facts.origin_of(self.app.model.context, path)


def served(web: Any, key: str) -> Any:
    """The ASGI application, with a user who has `key`."""
    app, requests = web.galaxy_app, _Requests(web.galaxy_app)
    user = app.user_manager.create(email=app.config.admin_users_list[0], username="toolkit", password=key)
    app.model.context.add(model.APIKeys(user_id=user.id, key=key))
    app.model.context.commit()

    async def application(scope: Any, receive: Any, send: Any) -> None:
        if not scope.get("path", "").startswith("/toolkit/"):
            reply = web.asgi_app
        elif not hmac.compare_digest(dict(scope["headers"]).get(b"x-api-key", b""), key.encode()):
            reply = JSONResponse({"err_msg": "this is only for the toolkit that started Galaxy"}, 403)
        else:
            name, arguments = scope["path"].removeprefix("/toolkit/"), await Request(scope, receive).json()
            try:
                reply = JSONResponse(await run_in_threadpool(requests.answer, name, arguments))
            except Exception as error:
                traceback.print_exc()
                reply = JSONResponse({"err_msg": str(error) or repr(error)}, 400)
        await reply(scope, receive, send)

    return application
