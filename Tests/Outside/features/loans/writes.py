def writes(sample):
    application = {"account": sample.account, "amount": sample.dollars, "months": 12, "monthlyIncome": sample.dollars}
    return {"/v1/loan-applications": application}
