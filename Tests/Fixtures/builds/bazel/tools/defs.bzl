"""What the libraries share."""

SHARED = ["//libs/loans/rates"]

def helper(name, **kwargs):
    for item in kwargs:
        print(item)

    return name
