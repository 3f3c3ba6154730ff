/** Launches one m5.large from the stock image, unless the request says otherwise, and gives its reservation. */
export async function launch(cloud, request = {}) {
  const ImageId = await cloud.image();
  return cloud.ec2.runInstances({ ImageId, InstanceType: "m5.large", MinCount: 1, MaxCount: 1, ...request });
}

export const disk = (DeviceName, Ebs = {}) => ({ DeviceName, Ebs: { VolumeSize: 1, ...Ebs } });
