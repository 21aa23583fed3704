def writes(sample):
    return {"/v1/redemptions": {"points": 500, "account": sample.account}}
