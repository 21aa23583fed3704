let tile: Tile? = nil
