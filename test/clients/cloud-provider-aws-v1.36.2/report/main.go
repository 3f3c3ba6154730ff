// Report starts cloud-provider-aws from a cloud-config, makes one call as Kubernetes' controllers would, and
// prints the answer as JSON. It reads a request as JSON from its one argument.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes/fake"
	cloudprovider "k8s.io/cloud-provider"
	_ "k8s.io/cloud-provider-aws/pkg/providers/v1"
)

const clusterName = "kubernetes"

type request struct {
	// The path of a cloud-config.
	Config string
	Call   string
	// The cluster's Node objects. A call about one node is about the first.
	Nodes []struct{ Name, ProviderID string }
	// The destination of the route to create or delete.
	CIDR string
}

func main() {
	answer, err := serve(context.Background(), os.Args[1:])
	if err == nil {
		err = json.NewEncoder(os.Stdout).Encode(answer)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func serve(ctx context.Context, args []string) (any, error) {
	var asked request
	if len(args) != 1 || json.Unmarshal([]byte(args[0]), &asked) != nil || asked.Config == "" || len(asked.Nodes) == 0 {
		return nil, fmt.Errorf(`usage: report '{"config": PATH, "call": NAME, "nodes": [{"name", "providerID"}], "cidr"}'`)
	}
	cloud, err := cloudprovider.InitCloudProvider("aws", asked.Config)
	if err != nil {
		return nil, err
	}
	var nodes []runtime.Object
	for _, it := range asked.Nodes {
		nodes = append(nodes, &v1.Node{ObjectMeta: metav1.ObjectMeta{Name: it.Name}, Spec: v1.NodeSpec{ProviderID: it.ProviderID}})
	}
	// The provider finds the node that a route leads to among the cluster's Node objects.
	cluster := informers.NewSharedInformerFactory(fake.NewClientset(nodes...), 0)
	cloud.(cloudprovider.InformerUser).SetInformers(cluster)
	cluster.Start(ctx.Done())
	cluster.WaitForCacheSync(ctx.Done())

	instances, _ := cloud.InstancesV2()
	routes, _ := cloud.Routes()
	node := nodes[0].(*v1.Node)
	route := &cloudprovider.Route{DestinationCIDR: asked.CIDR, TargetNode: types.NodeName(node.Name)}
	switch asked.Call {
	case "InstanceMetadata":
		return instances.InstanceMetadata(ctx, node)
	case "InstanceExists":
		return instances.InstanceExists(ctx, node)
	case "InstanceShutdown":
		return instances.InstanceShutdown(ctx, node)
	case "CreateRoute":
		return nil, routes.CreateRoute(ctx, clusterName, node.Name, route)
	case "ListRoutes":
		return routes.ListRoutes(ctx, clusterName)
	case "DeleteRoute":
		return nil, routes.DeleteRoute(ctx, clusterName, route)
	}
	return nil, fmt.Errorf("unknown call %q", asked.Call)
}
