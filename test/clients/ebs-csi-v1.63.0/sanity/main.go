// Command sanity runs csi-sanity against a running driver, and writes each spec's result to FOLDER/results.json.
// FOCUS and SKIP are regular expressions over the specs' names.
//
//	sanity SOCKET FOLDER FOCUS [SKIP...]
package main

import (
	"encoding/json"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/kubernetes-csi/csi-test/v5/pkg/sanity"
	"github.com/onsi/ginkgo/v2"
	"github.com/onsi/gomega"
)

// ec2IDs makes ids that EC2 would not find. It refuses csi-sanity's own as malformed, which is another error.
type ec2IDs struct{ sanity.DefaultIDGenerator }

func unusedID(prefix string) string { return fmt.Sprintf("%s-0%016x", prefix, rand.Uint64()) }

func (ec2IDs) GenerateUniqueValidVolumeID() string { return unusedID("vol") }
func (ec2IDs) GenerateInvalidVolumeID() string     { return unusedID("vol") }
func (ec2IDs) GenerateUniqueValidNodeID() string   { return unusedID("i") }
func (ec2IDs) GenerateInvalidNodeID() string       { return unusedID("i") }

type result struct {
	Spec    string `json:"spec"`
	State   string `json:"state"`
	Message string `json:"message"`
}

// The caller judges the results, so a failed spec does not fail the program.
type ignoreFailure struct{}

func (ignoreFailure) Fail() {}

func main() {
	if len(os.Args) < 4 {
		log.Fatal("usage: sanity SOCKET FOLDER FOCUS [SKIP...]")
	}
	folder := os.Args[2]

	config := sanity.NewTestConfig()
	config.Address = "unix://" + os.Args[1]
	config.TargetPath = filepath.Join(folder, "target")
	config.StagingPath = filepath.Join(folder, "staging")
	config.IDGen = &ec2IDs{}
	config.IdempotentCount = 2
	config.TestVolumeMutableParameters = map[string]string{"iops": "3100"}
	defer sanity.GinkgoTest(&config).Finalize()

	ginkgo.ReportAfterSuite("results", func(report ginkgo.Report) {
		results := []result{}
		for _, spec := range report.SpecReports {
			// A spec that was out of focus never started.
			if spec.LeafNodeText != "results" && spec.NumAttempts > 0 {
				results = append(results, result{spec.FullText(), spec.State.String(), spec.Failure.Message})
			}
		}
		text, err := json.Marshal(results)
		if err == nil {
			err = os.WriteFile(filepath.Join(folder, "results.json"), text, 0o600)
		}
		if err != nil {
			log.Fatal(err)
		}
	})

	gomega.RegisterFailHandler(ginkgo.Fail)
	suite, reporter := ginkgo.GinkgoConfiguration()
	suite.FocusStrings = os.Args[3:4]
	suite.SkipStrings = os.Args[4:]
	suite.RandomSeed = 1
	reporter.NoColor = true
	ginkgo.RunSpecs(ignoreFailure{}, "csi-sanity", suite, reporter)
}
