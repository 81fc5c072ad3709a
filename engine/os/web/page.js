// os/page.h, for emscripten to link: each function calls the object that the page passes as `host`.
mergeInto(LibraryManager.library, {
    ledge_page_take_event: function(address) {
        const event = Module.host.takeEvent();
        if (event) {
            HEAP32.set([event.type, Number(event.down || 0), event.x || 0, event.y || 0], address >> 2);
            stringToUTF8(event.name || "", address + 16, 32);
        }
        return !!event;
    },
    ledge_page_open: function(width, height) {
        Module.host.open(width, height);
    },
    ledge_page_show: function(pixels, width, height) {
        Module.host.show(new Uint32Array(HEAPU8.buffer, pixels, width * height), width, height);
    },
    ledge_page_set_icon: function(pixels, width, height) {
        Module.host.setIcon(new Uint32Array(HEAPU8.buffer, pixels, width * height), width, height);
    },
    ledge_page_scale: function() {
        return Module.host.scale();
    },
    ledge_page_set_full_screen: function(wanted) {
        Module.host.setFullScreen(!!wanted);
    },
    ledge_page_is_full_screen: function() {
        return Module.host.isFullScreen();
    },
    ledge_page_fill: function(address) {
        const room = Module.host.fill();
        HEAP32.set([room.width, room.height, room.density], address >> 2);
    },
    ledge_page_want_text: function(wanted) {
        Module.host.wantText(!!wanted);
    },
    ledge_page_read_clipboard: function() {
        return allocateUTF8(Module.host.readClipboard());
    },
    ledge_page_write_clipboard: function(text) {
        Module.host.writeClipboard(UTF8ToString(text));
    },
    ledge_page_awaits: function(path) {
        return Module.host.awaits(UTF8ToString(path));
    },
    ledge_page_is_touched: function() {
        return Module.host.isTouched();
    },
});
