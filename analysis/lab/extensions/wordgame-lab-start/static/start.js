// Runs the helper's cell when the start notebook opens, and focuses its guess box. It also keeps
// Jupyter's shortcuts from acting on a guess that is typed on a widget which is not running.
// It imports nothing, so it needs no build. Without it, Shift+Enter does the same.
{
  const NOTEBOOK = /^00-start\.ipynb$/;
  const HELPER = "from analysis import widgets\n\nwidgets.WordleHelper()"; // No other code is run.
  // Python would import a script that lies beside the notebook in place of a package.
  const FORGET_THIS_FOLDER = '__import__("sys").path[:] = filter(None, __import__("sys").path)';
  const WIDGET = /^\[.*: run this cell in JupyterLab to use it\]$/;
  const NOT_RUNNING = "This is only a picture of the widget. Run the notebook to use it.";
  const opened = new WeakSet();
  const retried = new WeakSet();

  const until = async (find, tries = 600) => {
    while (!find() && tries--) await new Promise((resolve) => setTimeout(resolve, 100));
    return find();
  };

  const start = async (app, panel) => {
    if (!NOTEBOOK.test(panel?.context?.path ?? "") || !panel.sessionContext || opened.has(panel)) return;
    opened.add(panel);
    await Promise.all([panel.context.ready, panel.sessionContext.ready]);
    await until(() => panel.sessionContext.session?.kernel?.status === "idle");
    const cell = panel.content.widgets.find((each) => each.model.sharedModel.getSource() === HELPER);
    if (!cell || app.shell.currentWidget !== panel) return;
    const box = () => cell.node.querySelector("[data-entry]");
    // After a reload, the widget of a kernel that still runs comes back by itself.
    const saved = cell.model.outputs.toJSON().some((output) => /widget-view/.test(Object.keys(output.data ?? {})));
    if (!(saved && (await until(box, 15)))) {
      const request = { code: FORGET_THIS_FOLDER, silent: true };
      const reply = await panel.sessionContext.session.kernel.requestExecute(request).done;
      // The command runs whichever cell is active, in whichever notebook is in front by now.
      if (reply.content.status !== "ok" || app.shell.currentWidget !== panel) return;
      panel.content.deselectAll();
      panel.content.activeCellIndex = panel.content.widgets.indexOf(cell);
      await app.commands.execute("notebook:run-cell");
    }
    if (await until(box)) {
      box().focus({ preventScroll: true });
      cell.node.querySelector(".wg").scrollIntoView({ block: "start" });
    }
  };

  const drawAgain = (app, output) => {
    const cell = app.shell.currentWidget?.content?.widgets?.find((each) => each.node.contains(output));
    const panels = cell?.outputArea?.widgets ?? [];
    const at = panels.findIndex((panel) => panel.node.contains(output));
    const renderer = panels[at]?.widgets.find((part) => part.node === output);
    renderer?.removeClass("jupyter-widgets");
    renderer?.renderModel(cell.model.outputs.get(at));
  };

  // After a reload, Jupyter gives up on a widget that takes two seconds to arrive, so it gets a second try.
  // If that fails too, it was saved with its notebook and the kernel has been restarted since.
  const mendDeadWidgets = (app) => {
    for (const output of document.querySelectorAll(".jp-OutputArea-output.jupyter-widgets")) {
      if (output.firstElementChild || !/model not found$/.test(output.textContent)) continue;
      if (retried.has(output)) {
        output.textContent = "Run this cell again: click it and press Shift+Enter. Your game is kept.";
      } else {
        retried.add(output);
        drawAgain(app, output);
      }
    }
  };

  /** The active cell, if it has the focus and shows a saved widget in place of a live one. */
  const cellWithAPicture = (app, focused) => {
    const cell = app.shell.currentWidget?.content?.activeCell;
    const isInUse = cell && (cell.node.contains(focused) || focused.closest(".jp-Notebook"));
    if (!isInUse || focused.closest(".cm-editor, input, textarea")) return undefined;
    if (cell.node.querySelector(".wg") || cell.node.releaseKeys) return undefined; // See keys.js.
    const outputs = cell.model.outputs?.toJSON() ?? [];
    return outputs.some((output) => WIDGET.test(output.data?.["text/plain"])) ? cell : undefined;
  };

  // Jupyter would take the letters for commands: R makes the cell raw text, and D D deletes it.
  const guardPictures = (app) => {
    let typedOn;
    const explain = () => {
      const run = { label: "Run all cells", callback: () => app.commands.execute("notebook:run-all-cells") };
      const options = { autoClose: 8000, actions: [run] };
      app.commands.execute("apputils:notify", { message: NOT_RUNNING, type: "info", options });
    };
    addEventListener("pointerdown", () => (typedOn = undefined), true);
    addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const isCharacter = /^\S$/u.test(event.key);
      // After a guess, Enter would open the code for editing, and the next guess would go there.
      const goesOn = typedOn && /^( |Enter)$/.test(event.key) && !event.shiftKey;
      const cell = (isCharacter || goesOn) && cellWithAPicture(app, event.target);
      if (!cell) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      if (cell !== typedOn) explain();
      typedOn = cell;
    }, true);
  };

  const plugin = {
    id: "wordgame-lab-start:plugin",
    autoStart: true,
    activate(app) {
      setInterval(() => mendDeadWidgets(app), 500);
      guardPictures(app);
      app.restored.then(() => {
        app.shell.currentChanged.connect(() => start(app, app.shell.currentWidget));
        start(app, app.shell.currentWidget);
      });
    },
  };
  const module = { __esModule: true, default: plugin };
  (window._JUPYTERLAB ??= {})["wordgame-lab-start"] = { init() {}, get: async () => () => module };
}
