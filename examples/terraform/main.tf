# A small cluster's worth of EC2. The environment says where EC2 is: see docs/terraform.md.
terraform {
  required_providers {
    aws = {
      source  = "registry.terraform.io/hashicorp/aws"
      version = "~> 6.0"
    }
  }
}

provider "aws" {
  region                  = "us-east-2"
  skip_metadata_api_check = true
  max_retries             = 2
}

variable "data_size" {
  description = "The size of the data volume, in GiB."
  default     = 10
}

data "aws_availability_zones" "up" {
  state = "available"
}

data "aws_ami" "linux" {
  most_recent = true
  owners      = ["amazon"]

  filter {
    name   = "name"
    values = ["al2023-ami-*-x86_64"]
  }
}

resource "aws_vpc" "main" {
  cidr_block           = "10.0.0.0/16"
  enable_dns_hostnames = true
  tags                 = { Name = "demo" }
}

resource "aws_subnet" "zone" {
  count             = 3
  vpc_id            = aws_vpc.main.id
  availability_zone = data.aws_availability_zones.up.names[count.index]
  cidr_block        = cidrsubnet(aws_vpc.main.cidr_block, 8, count.index)
}

resource "aws_internet_gateway" "main" {
  vpc_id = aws_vpc.main.id
}

resource "aws_route_table" "public" {
  vpc_id = aws_vpc.main.id

  route {
    cidr_block = "0.0.0.0/0"
    gateway_id = aws_internet_gateway.main.id
  }
}

resource "aws_route_table_association" "public" {
  subnet_id      = aws_subnet.zone[0].id
  route_table_id = aws_route_table.public.id
}

resource "aws_security_group" "nodes" {
  name   = "nodes"
  vpc_id = aws_vpc.main.id

  ingress {
    description = "SSH from the VPC"
    protocol    = "tcp"
    from_port   = 22
    to_port     = 22
    cidr_blocks = [aws_vpc.main.cidr_block]
  }

  egress {
    protocol    = "-1"
    from_port   = 0
    to_port     = 0
    cidr_blocks = ["0.0.0.0/0"]
  }
}

resource "aws_launch_template" "node" {
  name          = "node"
  image_id      = data.aws_ami.linux.id
  instance_type = "m6i.large"

  metadata_options {
    http_tokens = "required"
  }
}

resource "aws_instance" "worker" {
  subnet_id              = aws_subnet.zone[0].id
  vpc_security_group_ids = [aws_security_group.nodes.id]
  tags                   = { Name = "worker" }

  launch_template {
    id      = aws_launch_template.node.id
    version = aws_launch_template.node.latest_version
  }
}

resource "aws_instance" "database" {
  ami                    = data.aws_ami.linux.id
  instance_type          = "t3.medium"
  subnet_id              = aws_subnet.zone[1].id
  vpc_security_group_ids = [aws_security_group.nodes.id]
  user_data              = "#!/bin/sh\necho hello\n"
  tags                   = { Name = "database" }

  root_block_device {
    volume_size = 20
  }

  ebs_block_device {
    device_name = "/dev/sdb"
    volume_type = "io2"
    volume_size = 50
    iops        = 1000
    encrypted   = true
  }
}

resource "aws_ebs_volume" "data" {
  availability_zone = aws_subnet.zone[0].availability_zone
  type              = "gp3"
  size              = var.data_size
  tags              = { Name = "data" }
}

resource "aws_volume_attachment" "data" {
  device_name = "/dev/sdf"
  volume_id   = aws_ebs_volume.data.id
  instance_id = aws_instance.worker.id
}

resource "aws_ebs_snapshot" "data" {
  volume_id = aws_ebs_volume.data.id
}

output "volume" {
  value = aws_ebs_volume.data.id
}

output "database" {
  value = aws_instance.database.id
}

output "vpc" {
  value = aws_vpc.main.id
}
