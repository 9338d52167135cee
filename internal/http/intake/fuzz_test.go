package intake

import (
	"bytes"
	"encoding/json"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/serai-project/serai/api"
)

// FuzzRead checks that any body is read or refused, and that a file arrives byte for byte by each of the three ways.
func FuzzRead(f *testing.F) {
	f.Add([]byte("job \"a\" {\r\n}\xff"))
	f.Add([]byte(`{"files": [{"path": "a", "content": "b"}], "vars": {"a": "b"}, "apply_at": "2030-01-31T09:00:00Z"}`))
	f.Add([]byte("--b\r\nContent-Disposition: form-data; name=\"var\"\r\n\r\na=b\r\n--b\r\nContent-Disposition: form-data; name=\"spec\"; filename=\"d/a\"\r\n\r\nx\r\n--b--\r\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		read := func(media string, body []byte) (api.Submission, error) {
			r := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/", bytes.NewReader(body))
			r.Header.Set("Content-Type", media)
			sub, err := Read(httptest.NewRecorder(), r)
			if code := api.CodeOf(err); err != nil && code != api.Invalid && code != api.TooLarge {
				t.Fatalf("not a refusal: %v", err)
			}
			return sub, err
		}
		arrives := func(media string, body []byte) {
			if sub, err := read(media, body); err != nil || len(sub.Files) != 1 || !bytes.Equal(sub.Files[0].Binary, data) {
				t.Fatalf("as %s: got %+v, %v", media, sub, err)
			}
		}
		_, _ = read("multipart/form-data; boundary=b", data)
		if _, _ = read("application/json", data); len(data) > 0 && !json.Valid(data) {
			arrives("text/plain", data)
		}
		asJSON, _ := json.Marshal(api.Submission{Files: []api.File{{Path: "a", Binary: data}}})
		arrives("application/json", asJSON)
		var form bytes.Buffer
		parts := multipart.NewWriter(&form)
		part, _ := parts.CreateFormFile("spec", "a")
		_, _ = part.Write(data)
		_ = parts.Close()
		arrives(parts.FormDataContentType(), form.Bytes())
	})
}
