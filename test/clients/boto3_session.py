"""Uses boto3's resources, waiters, paginators and retries, and prints what it saw."""

import json

import boto3
from botocore.exceptions import ClientError

ec2 = boto3.resource("ec2")
client = ec2.meta.client
quickly = {"Delay": 0.1, "MaxAttempts": 600}

alias = "/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64"
image = boto3.client("ssm").get_parameter(Name=alias)["Parameter"]["Value"]
(instance,) = ec2.create_instances(ImageId=image, InstanceType="m5.large", MinCount=1, MaxCount=1)
instance.wait_until_running(WaiterConfig=quickly)

zone = instance.placement["AvailabilityZone"]
volumes = [ec2.create_volume(AvailabilityZone=zone, Size=1) for _ in range(11)]
client.get_waiter("volume_available").wait(VolumeIds=[volume.id for volume in volumes], WaiterConfig=quickly)
volumes[0].create_tags(Tags=[{"Key": "Name", "Value": "<données> & 数据"}])
volumes[0].attach_to_instance(InstanceId=instance.id, Device="/dev/sdf")
snapshot = volumes[0].create_snapshot()
snapshot.wait_until_completed(WaiterConfig=quickly)
try:
    volumes[0].delete()
    refusal = None
except ClientError as error:
    refusal = error.response["Error"]["Code"]

pages = client.get_paginator("describe_volumes").paginate(PaginationConfig={"PageSize": 5})
seen = {
    "account": boto3.client("sts").get_caller_identity()["Account"],
    "pages": [len(page["Volumes"]) for page in pages],
    "tags": ec2.Volume(volumes[0].id).tags,
    "onInstance": len(list(instance.volumes.all())),
    "refusal": refusal,
}
instance.terminate()
instance.wait_until_terminated(WaiterConfig=quickly)
print(json.dumps(seen))
