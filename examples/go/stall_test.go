package example

import (
	"testing"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
	"github.com/aws/aws-sdk-go-v2/service/ec2/types"
)

func TestAttachmentStaysAttachingUntilTheFaultGoes(t *testing.T) {
	t.Parallel()
	sim := newAccount(t)
	sim.admin("POST", "/seed", `{"instances": [{"id": "i-0123456789abcdef0", "zone": "us-east-1a"}]}`)
	volume, err := sim.ec2.CreateVolume(t.Context(), &ec2.CreateVolumeInput{
		AvailabilityZone: aws.String("us-east-1a"), Size: aws.Int32(1),
	})
	must(t, err)
	sim.admin("POST", "/clock/settle", "")

	expectState := func(want types.VolumeAttachmentState) {
		t.Helper()
		page, err := sim.ec2.DescribeVolumes(t.Context(), &ec2.DescribeVolumesInput{VolumeIds: []string{*volume.VolumeId}})
		must(t, err)
		if got := page.Volumes[0].Attachments[0].State; got != want {
			t.Fatalf("the attachment is %s, not %s", got, want)
		}
	}

	sim.admin("POST", "/faults", `{"match": {"action": "AttachVolume"}, "effect": {"type": "stall"}}`)
	_, err = sim.ec2.AttachVolume(t.Context(), &ec2.AttachVolumeInput{
		VolumeId: volume.VolumeId, InstanceId: aws.String("i-0123456789abcdef0"), Device: aws.String("/dev/sdf"),
	})
	must(t, err)
	sim.admin("POST", "/clock/advance", `{"by": "1h"}`)
	expectState("attaching")

	sim.admin("DELETE", "/faults", "")
	sim.admin("POST", "/clock/settle", "")
	expectState("attached")
}
