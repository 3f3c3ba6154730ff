"""Gives each test its own account, on a manual clock, of the server at EC2SIM_URL."""

import json
import os
import secrets
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import boto3
import pytest

URL = os.environ.get("EC2SIM_URL", "http://127.0.0.1:4597")


class Account:
    def __init__(self):
        # An access key of 12 digits is an account of its own.
        self.id = f"{secrets.randbelow(10**12):012}"

    def admin(self, method, path, body=None):
        data = None if body is None else json.dumps(body).encode()
        headers = {"Content-Type": "application/json"}
        try:
            with urlopen(Request(f"{URL}/_admin{path}?account={self.id}", data, headers, method=method)) as answer:
                return json.load(answer)
        except HTTPError as refusal:
            pytest.fail(f"{method} {path}: {refusal.read().decode()}")

    def ec2(self, region="us-east-1"):
        return boto3.client(
            "ec2", endpoint_url=URL, region_name=region, aws_access_key_id=self.id, aws_secret_access_key="ec2sim"
        )


@pytest.fixture
def ec2sim():
    account = Account()
    account.admin("PATCH", "/clock", {"mode": "manual"})
    yield account
    account.admin("DELETE", f"/accounts/{account.id}")
