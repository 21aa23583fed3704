struct Tile {}
