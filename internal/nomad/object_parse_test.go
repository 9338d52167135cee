package nomad_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/serai-project/serai/api"
)

// offline is for parsing, which calls no cluster.
func offline(t *testing.T) driver { return driveAt(t, "http://127.0.0.1:0", "") }

func TestBadSpecNamesLineAndCause(t *testing.T) {
	const capability = "\ncapability { access_mode = \"single-node-writer\", attachment_mode = \"file-system\" }"
	for _, c := range []struct {
		kind, text string
		line       int
		cause      string
	}{
		{"namespace", "name = \"a\"\ndescriptoin = \"b\"", 2, `did you mean "description"`},
		{"namespace", "{\n\"Name\": \"a\",\n\"Capabilities\": {\n\"EnabledTaskDriver\": []}}", 4, `did you mean "EnabledTaskDrivers"`},
		{"namespace", "{\"Name\": \"a\",\n\"name\": \"b\"}", 1, "twice"},
		{"namespace", "\nname = \"a_b\"", 2, "letters, digits and dashes"},
		{"namespace", "name = \"a\"\ndescription =", 2, "a value must follow"},
		{"namespace", "name = \"a\"\nmeta {\n", 3, "RBRACE"},
		{"namespace", "", 1, "name is required"},
		{"node-pool", "node_pool \"a\" {}\nnode_pool \"b\" {}", 2, "a file of its own"},
		{"node-pool", "node_pool \"a\" {\nnode_identity_ttl = 3600\n}", 2, "a duration"},
		{"variable", "path = \"a.b\"\nitems { a = \"b\" }", 1, "single slashes"},
		{"variable", "items { a = \"b\" }\npath = \"nomad/mine\"", 2, "reserves"},
		{"variable", "path = \"a\"\nitems {}", 1, "items is required"},
		{"variable", "path = \"a\"\nitems {\nk = \"1\"\nk = \"2\"\n}", 4, "twice"},
		{"variable", "path = \"a\"\nitems { k = \"" + strings.Repeat("x", 64<<10) + "\" }", 2, "64 KiB"},
		{"host-volume", "name = \"a\"\ntype = \"csi\"", 2, "one of: host"},
		{"host-volume", "name = \"a\"\nhost_path = \"/srv\"", 2, "needs node_id"},
		{"host-volume", "name = \"a\"\ncapacity_min = \"lots\"", 2, "a size"},
		{"host-volume", "name = \"a\"\ncapacity_min = \"1G\"", 2, "capacity_max"},
		{"csi-volume", "id = \"a\"\nplugin_id = \"p\"\naccess_mode = \"single-node-writer\"", 1, "capability is required"},
		{"csi-volume", "id = \"a/create\"\nplugin_id = \"p\"" + capability, 1, "slashes"},
		{"csi-volume", "id = \"a\"\nplugin_id = \"p\"\nmount_options { mount_flags = [\"[REDACTED]\"] }" + capability, 3, "placeholder"},
		{"acl-policy", "namespace \"a\" {\n  polcy = \"deny\"\n}", 2, `did you mean "policy"`},
		{"acl-policy", "acl_policy \"a\" {\nrules = <<EOT\nnode {\n  policy = \"reed\"\n}\nEOT\n}", 4, "in rules: policy must be one of"},
		{"acl-policy", "acl_policy \"a\" {\nrules = \"{}\"\njob_acl { job_id = \"j\" }\n}", 3, "needs a namespace"},
		{"acl-policy", "# nothing yet\n", 1, "no rules"},
		{"acl-policy", "acl_policy \"a\" {\nrules = <<EOT\na = \"\\q\"\nb = " + strings.Repeat("[", 1<<20) + "\nEOT\n}", 4, "in rules: nesting is over the limit of 100"},
		{"acl-token", "acl_token \"a\" {\nsecret_id = \"mine\"\n}", 2, "unknown field"},
		{"acl-token", "\nacl_token \"a\" {}", 2, "needs policies or roles"},
		{"scheduler-config", "scheduler_config {\npause_eval_broker = \"maybe\"\n}", 2, "true or false"},
	} {
		_, err := offline(t).tryParse(c.kind, "bad.hcl", c.text)
		failed, _ := errors.AsType[*api.Error](err)
		if failed == nil || len(failed.Problems) != 1 || failed.Problems[0].File != "bad.hcl" || failed.Problems[0].Line != c.line || !strings.Contains(failed.Detail, c.cause) {
			t.Errorf("%.80q\ngives %v\nwant line %d: %s", c.text, err, c.line, c.cause)
		}
	}
}

func TestSpellingsOfOneSpecAreEqual(t *testing.T) {
	d := offline(t)
	for kind, spellings := range map[string][]string{
		"namespace": {
			`name = "a", meta { n = 1 }, capabilities { enabled_task_drivers = ["b", "a"] }`,
			`name = "a", description = "", meta = { "n" = "1" }, capabilities = { enabled_task_drivers = ["a", "b", "a"] }`,
			`{"Name": "a", "Quota": "", "Meta": {"n": "1"}, "Capabilities": {"EnabledTaskDrivers": ["a", "b"], "DisabledTaskDrivers": null}, "ModifyIndex": 7}`,
		},
		"host-volume": {
			`name = "a", capacity_max = "1GiB", constraint { attribute = "${attr.x}", regexp = "y" }`,
			`{"type": "host", "name": "a", "plugin_id": "mkdir", "capacity_max": "1.0 GiB", "constraint": [{"attribute": "${attr.x}", "operator": "regexp", "value": "y"}]}`,
			`{"Name": "a", "RequestedCapacityMaxBytes": 1073741824, "Constraints": [{"LTarget": "${attr.x}", "Operand": "regexp", "RTarget": "y"}]}`,
		},
		"csi-volume": {
			`id = "a[0]", plugin_id = "p", capability { access_mode = "single-node-writer", attachment_mode = "block-device" }, mount_options {}
			 topology_request { required { topology { segments { rack = "R2" } }, topology { segments { rack = "R1", zone = "z" } } } }`,
			`{"ID": "a[0]", "PluginID": "p", "RequestedCapabilities": [{"AccessMode": "single-node-writer", "AttachmentMode": "block-device"}],
			  "RequestedTopologies": {"Required": [{"Segments": {"rack": "R2"}}, {"Segments": {"rack": "R1", "zone": "z"}}]}}`,
		},
		"node-pool": {`node_pool "a" {}`, `node_pool "a" { node_identity_ttl = "1440m" }`, `{"Name": "a", "NodeIdentityTTL": 86400000000000}`},
		"acl-role":  {`acl_role "a" { policies = ["q", "p"] }`, `{"ID": "x", "Name": "a", "Policies": [{"Name": "p"}, {"Name": "q"}]}`},
	} {
		for _, other := range spellings[1:] {
			if a, b := d.parse(kind, spellings[0]).body, d.parse(kind, other).body; !reflect.DeepEqual(a, b) {
				t.Errorf("%s\ngives %v\nwant  %v", other, b, a)
			}
		}
	}
}

func TestBarePolicyIsNamedAfterItsFile(t *testing.T) {
	d := offline(t)
	const rules = `{"namespace": {"a": {"policy": "read"}}}`
	policy, err := d.tryParse("acl-policy", "acl/readers.policy.json", rules)
	if d.ok(err); policy.ref.Name != "readers" || policy.body["Rules"] != rules {
		t.Errorf("got %v", policy.body)
	}
	policy, err = d.tryParse("sentinel-policy", "allow.sentinel", "main = rule { true }\n")
	if d.ok(err); policy.ref.Name != "allow" || policy.body["EnforcementLevel"] != "advisory" {
		t.Errorf("got %v", policy.body)
	}
	for _, path := range []string{"-", "my_policy.hcl"} {
		_, err = d.tryParse("acl-policy", path, rules)
		d.refused(err, "named after its file")
	}
}
