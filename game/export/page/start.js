// The game's page.

async function startGame() {
    const session = new Session();
    // Already now, or they would scroll the page around a frame while it loads.
    hearKeys(session.events);
    const {program, index} = await session.load();
    if (index.editor && location.hash.startsWith(LINK_MARK)) {
        return location.replace(EDITOR_ADDRESS + location.hash);
    }
    await new Saves(program.FS, databaseFor(index)).open();
    await session.play(program, `/${index.play}`, Boolean(index.editor));
}

addEventListener("DOMContentLoaded", () => startGame().catch(fail));
