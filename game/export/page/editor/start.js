// The editor's page. With a level in its address it plays that, and otherwise it is the editor.

const LINKED_LEVEL = "/link/level.json";
const EDITOR_COMPLAINT = "This browser does not let the editor save. Download your level before you leave.";

/** @param {unknown} error */
function refuseLink(error) {
    fail(error);
    Object.assign(element("retry"), {textContent: "Make a level", onclick: () => location.assign(location.pathname)});
}

/**
 * Nothing of the author's own has been read, and nothing that the game saves is stored.
 * @param {Session} session
 * @param {Program} program
 */
async function playLink(session, program) {
    const {bytes, name} = new Editor(program).readLink(location.hash);
    putFile(program.FS, LINKED_LEVEL, bytes);
    document.title = name || "A shared level";
    element("edit-copy").hidden = false;
    element("edit-copy").onclick = () => {
        history.pushState({copies: true}, "");
        location.reload();
    };
    hearKeys(session.events);
    await session.play(program, LINKED_LEVEL, false).catch(fail);
}

/**
 * @param {Session} session
 * @param {Program} program
 * @param {Desk} desk
 */
async function edit(session, program, desk) {
    const saves = new Saves(program.FS, "ledge-editor", EDITOR_COMPLAINT);
    await saves.open();
    const [editor, library] = [new Editor(program), new Library(saves)];
    const entries = library.entries();
    const entry = history.state?.copies ? copyOfLink(editor, library, location.hash) :
        entries.find(({id}) => id === history.state?.id) ?? entries[0] ?? library.add(fileNameFor(""));
    document.body.classList.add("workshop");
    const workshop = new Workshop(editor, library, entry);
    workshop.remember();
    new Fingers(session.events, session.picture);
    desk.listen(editor);
    await session.run("editor", milliseconds => {
        desk.step();
        const status = editor.call("frame", milliseconds);
        workshop.step(desk.isInStroke());
        return status;
    });
}

async function startEditor() {
    addEventListener("hashchange", () => location.reload());
    const session = new Session();
    const desk = new Desk(session.events, session.picture);
    const {program} = await session.load(desk.services());
    if (location.hash.length > 1 && !history.state?.copies) {
        await playLink(session, program).catch(refuseLink);
    } else {
        await edit(session, program, desk);
    }
}

addEventListener("DOMContentLoaded", () => startEditor().catch(fail));
