"""Small LDtk projects, as the editor saves them."""

# The IntGrid values, by the character that draws each.
VALUES = {"#": "walls", "H": "ladder", "^": "spikes", "~": "water", "o": "coin", "?": None}
TILESET = {"uid": 7, "relPath": "../art/tiles.png", "pxWid": 32, "pxHei": 32, "tileGridSize": 16}


def layer(name, kind, rows=("",), size=16, **keys):
    return {
        "__identifier": name,
        "__type": kind,
        "__gridSize": size,
        "__cWid": max(len(rows[0]), 1),
        "layerDefUid": 1 if kind == "IntGrid" else 2,
        "__tilesetDefUid": None,
        "visible": True,
        "intGridCsv": [],
        "autoLayerTiles": [],
        "gridTiles": [],
        "entityInstances": [],
        **keys,
    }


def int_grid(*rows, name="IntGrid", **keys):
    numbers = [list(VALUES).index(cell) + 1 if cell in VALUES else 0 for row in rows for cell in row]
    return layer(name, "IntGrid", rows, intGridCsv=numbers, **keys)


def tile(x, y, source=(0, 0), flips=0, alpha=1):
    return {"px": [x, y], "src": list(source), "f": flips, "a": alpha}


def tile_layer(name, *tiles, **keys):
    return layer(name, "Tiles", gridTiles=list(tiles), __tilesetDefUid=7, **keys)


def entity(name, column, row, iid="", size=(16, 16), tile=None, **fields):
    """It stands on the bottom of a cell of 16 pixels."""
    return {
        "__identifier": name,
        "__grid": [column, row],
        "__pivot": [0.5, 1],
        "__tile": tile,
        "iid": iid,
        "px": [16 * column + 8, 16 * row + 16],
        "width": size[0],
        "height": size[1],
        "fieldInstances": [{"__identifier": key, "__value": value} for key, value in fields.items()],
    }


def entities(*instances):
    return layer("Entities", "Entities", entityInstances=list(instances))


def level(*layers, at=(0, 0), name="Level_0", **keys):
    """Its layers are from the top down, and its size is that of the last that has cells."""
    grid = [each for each in layers if each["intGridCsv"]][-1]
    return {
        "identifier": name,
        "worldX": at[0],
        "worldY": at[1],
        "worldDepth": 0,
        "pxWid": grid["__cWid"] * grid["__gridSize"],
        "pxHei": len(grid["intGridCsv"]) // grid["__cWid"] * grid["__gridSize"],
        "__bgColor": "#203040",
        "externalRelPath": None,
        "layerInstances": list(layers),
        **keys,
    }


def project(*levels, layout="Free", tileset=None, **keys):
    values = [{"value": index + 1, "identifier": name} for index, name in enumerate(VALUES.values())]
    return {
        "jsonVersion": "1.5.3",
        "worldLayout": layout,
        "defaultGridSize": 256,
        "defs": {
            "layers": [{"uid": 1, "intGridValues": values[::-1]}, {"uid": 2}],
            "entities": [],
            "tilesets": [{**TILESET, **(tileset or {})}],
        },
        "levels": list(levels),
        "worlds": [],
        **keys,
    }
