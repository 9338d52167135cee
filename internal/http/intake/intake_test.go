package intake

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestReadRefusesSlips(t *testing.T) {
	const form, job = "application/x-www-form-urlencoded", "job \"a\" {\n  group \"g\" {}\n}\n"
	for _, c := range []struct{ query, media, body, want string }{
		{"namespace=a&wait=5", form, job, "<nil>"},
		{"", form, `{"files": [` + strings.Repeat("{},", 100_000) + `{}]}`, "limit of 100000 files"},
		{"", form, `{"files": [` + strings.Repeat("{},", 99_999) + `{}]}`, "<nil>"},
		{"", "multipart/form-data; boundary=b", strings.Repeat("--b\r\n\r\n\r\n", 100_001) + "--b--\r\n", "limit of 100000 files"},
		{"filename=a.hcl", form, strings.Repeat("#", 4<<20+1), "a.hcl: it is over the limit of 4 MiB"},
		{"", form, `{"Files": [], "typo": 1}`, `unknown field "typo"`},
		{"", form, `{"Meta": {"files": 1}, "Name": "files"}`, "<nil>"},
		{"namspace=a", form, job, `no option "namspace"`},
		{"", "multipart/form-data; boundary=b", "--b\r\nContent-Disposition: form-data; name=\"namspace\"\r\n\r\na\r\n--b--\r\n", `no option "namspace"`},
		{"", form, strings.ReplaceAll(job, "\n", ""), "--data-binary"},
		{"", form, `{"ID": "a", "Meta": {"note": "job \"a\" { {"}}`, "<nil>"},
	} {
		r := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/?"+c.query, strings.NewReader(c.body))
		r.Header.Set("Content-Type", c.media)
		if _, err := Read(httptest.NewRecorder(), r, "wait"); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%s %.100q: got %v, want %s", c.query, c.body, err, c.want)
		}
	}
}
