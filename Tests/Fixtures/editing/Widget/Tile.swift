public struct Tile {}
