package example

import (
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/aws/aws-sdk-go-v2/service/ec2"
)

var serverURL = cmp.Or(os.Getenv("EC2SIM_URL"), "http://127.0.0.1:4597")

type account struct {
	t   *testing.T
	id  string
	ec2 *ec2.Client
}

// newAccount gives a test its own account, on a manual clock, of the server at EC2SIM_URL.
func newAccount(t *testing.T) account {
	// An access key of 12 digits is an account of its own.
	id := fmt.Sprintf("%012d", rand.Int64N(1e12))
	a := account{t, id, ec2.New(ec2.Options{
		BaseEndpoint: &serverURL,
		Region:       "us-east-1",
		Credentials:  credentials.NewStaticCredentialsProvider(id, "ec2sim", ""),
	})}
	a.admin("PATCH", "/clock", `{"mode": "manual"}`)
	t.Cleanup(func() { a.admin("DELETE", "/accounts/"+id, "") })
	return a
}

func (a account) admin(method, path, body string) {
	a.t.Helper()
	request, err := http.NewRequest(method, serverURL+"/_admin"+path+"?account="+a.id, strings.NewReader(body))
	must(a.t, err)
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	must(a.t, err)
	defer response.Body.Close()
	if answer, _ := io.ReadAll(response.Body); response.StatusCode >= 300 {
		a.t.Fatalf("%s %s: %s", method, path, answer)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
