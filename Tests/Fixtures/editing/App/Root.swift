let amount: Amount? = nil
