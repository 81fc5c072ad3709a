#include "load/plugins/plugin_file.h"

#if defined(__ELF__) && UINTPTR_MAX == UINT64_MAX

#include <elf.h>
#include <string.h>

typedef struct Library {
    FILE *file;
    uint64_t size;
    Elf64_Ehdr header;
} Library;

static bool holds(const Library *library, uint64_t offset, uint64_t size) {
    return offset <= library->size && size <= library->size - offset;
}

static bool read_at(const Library *library, uint64_t offset, void *into, size_t size) {
    return holds(library, offset, size) && fseek(library->file, (long)offset, SEEK_SET) == 0 &&
           fread(into, size, 1, library->file) == 1;
}

static bool read_section(const Library *library, uint32_t index, Elf64_Shdr *section) {
    return index < library->header.e_shnum &&
           read_at(library, library->header.e_shoff + index * sizeof *section, section, sizeof *section);
}

static bool is_cut_short(const Library *library) {
    for (uint32_t index = 0; index < library->header.e_phnum; index++) {
        Elf64_Phdr segment;
        if (!read_at(library, library->header.e_phoff + index * sizeof segment, &segment, sizeof segment) ||
            !holds(library, segment.p_offset, segment.p_filesz)) {
            return true;
        }
    }
    return false;
}

static bool find_in_table(const Library *library, const Elf64_Shdr *table, Elf64_Sym *symbol) {
    Elf64_Shdr names;
    if (!read_section(library, table->sh_link, &names)) {
        return false;
    }
    for (uint64_t at = 0;
         at < table->sh_size && read_at(library, table->sh_offset + at, symbol, sizeof *symbol);
         at += sizeof *symbol) {
        char name[sizeof LEDGE_PLUGIN_SYMBOL];
        if (symbol->st_shndx != SHN_UNDEF &&
            read_at(library, names.sh_offset + symbol->st_name, name, sizeof name) &&
            memcmp(name, LEDGE_PLUGIN_SYMBOL, sizeof name) == 0) {
            return true;
        }
    }
    return false;
}

static bool find_symbol(const Library *library, Elf64_Sym *symbol) {
    Elf64_Shdr section;
    for (uint32_t index = 0; read_section(library, index, &section); index++) {
        if (section.sh_type == SHT_DYNSYM) {
            return find_in_table(library, &section, symbol);
        }
    }
    return false;
}

LedgePluginFile ledge_plugin_file_inspect(FILE *file, uint64_t size) {
    Library library = {.file = file, .size = size};
    LedgePluginFile found = {0};
    if (!read_at(&library, 0, &library.header, sizeof library.header) ||
        memcmp(library.header.e_ident, ELFMAG, SELFMAG) != 0 ||
        library.header.e_phentsize != sizeof(Elf64_Phdr)) {
        return found;
    }
    found.cut_short = is_cut_short(&library);
    Elf64_Sym symbol;
    Elf64_Shdr home;
    if (find_symbol(&library, &symbol) && read_section(&library, symbol.st_shndx, &home)) {
        found.symbol_size = symbol.st_size;
        found.is_function = ELF64_ST_TYPE(symbol.st_info) == STT_FUNC;
        found.has_symbol =
            home.sh_type == SHT_NOBITS || read_at(&library, home.sh_offset + (symbol.st_value - home.sh_addr),
                                                  &found.api_version, sizeof found.api_version);
    }
    return found;
}

#else

LedgePluginFile ledge_plugin_file_inspect(FILE *file, uint64_t size) {
    (void)file;
    (void)size;
    return (LedgePluginFile){0};
}

#endif
