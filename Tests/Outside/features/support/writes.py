def writes(sample):
    spent = sample.items(f"transactions.{sample.account}")[1]["id"]
    dispute = {"account": sample.account, "transaction": spent, "reason": "duplicate", "details": ""}
    return {"/v1/messages": {"text": "Hello"}, "/v1/disputes": dispute}
