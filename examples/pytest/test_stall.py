def test_an_attachment_stays_attaching_until_the_fault_goes(ec2sim):
    made = ec2sim.admin("POST", "/seed", {"instances": [{"zone": "us-east-1a"}]})
    ec2 = ec2sim.ec2()
    volume = ec2.create_volume(AvailabilityZone="us-east-1a", Size=1)["VolumeId"]
    ec2sim.admin("POST", "/clock/settle")

    def state():
        return ec2.describe_volumes(VolumeIds=[volume])["Volumes"][0]["Attachments"][0]["State"]

    ec2sim.admin("POST", "/faults", {"match": {"action": "AttachVolume"}, "effect": {"type": "stall"}})
    ec2.attach_volume(VolumeId=volume, InstanceId=made["instances"][0], Device="/dev/sdf")
    ec2sim.admin("POST", "/clock/advance", {"by": "1h"})
    assert state() == "attaching"

    ec2sim.admin("DELETE", "/faults")
    ec2sim.admin("POST", "/clock/settle")
    assert state() == "attached"
