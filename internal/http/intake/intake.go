// Package intake reads a submission from an HTTP request: JSON, multipart files, or one raw file.
package intake

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"mime"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/serai-project/serai/api"
	"github.com/serai-project/serai/internal/source"
)

// maxBody leaves room for the largest change once it is encoded for the wire.
const maxBody = api.MaxChangeBytes * 3 / 2

var errTooLarge = api.Errorf(api.TooLarge, "the request is over the limit of %d MiB a change and %d MiB a file",
	api.MaxChangeBytes>>20, api.MaxFileBytes>>20)

var errTooMany = api.Errorf(api.TooLarge, "the request is over the limit of %d files, values or operations", api.MaxFiles)

var optionNames = []string{
	"cluster", "namespace", "kind", "title", "description", "filename", "var",
	"preserve_counts", "preserve_resources", "policy_override", "apply_at", "break_glass",
}

var jobBlock = regexp.MustCompile(`\bjob\s+"[^"]*"\s*\{.*\{`)

// Read returns the submission in a request's body, with the options in its query. Own names the query parameters
// that the caller reads itself.
func Read(w http.ResponseWriter, r *http.Request, own ...string) (sub api.Submission, err error) {
	options := r.URL.Query()
	if media, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); media == "multipart/form-data" {
		sub.Files, err = Multipart(w, r, options)
	} else {
		sub, err = readBody(w, r, cmp.Or(options.Get("filename"), "input"))
	}
	if err != nil {
		return sub, err
	}
	// A misspelt namespace would otherwise send the change to the default one.
	for _, name := range slices.Sorted(maps.Keys(options)) {
		if !slices.Contains(optionNames, name) && (!slices.Contains(own, name) || !r.URL.Query().Has(name)) {
			return sub, api.Errorf(api.Invalid, "there is no option %.100q; the options are %s", name, strings.Join(optionNames, ", "))
		}
	}
	sub.IdempotencyKey = r.Header.Get("Idempotency-Key")
	return sub, Options(&sub, options)
}

func limit(w http.ResponseWriter, r *http.Request) error {
	if r.ContentLength > maxBody {
		return errTooLarge
	}
	r.Body = http.MaxBytesReader(w, r.Body, maxBody)
	return nil
}

func unreadable(err error) error {
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return errTooLarge
	}
	return api.Errorf(api.Invalid, "the request's body cannot be read: %v", err)
}

// readBody tells a submission from a spec in JSON by its keys, since a bare curl labels both as a form.
func readBody(w http.ResponseWriter, r *http.Request, filename string) (sub api.Submission, err error) {
	if err := limit(w, r); err != nil {
		return sub, err
	}
	data, err := io.ReadAll(r.Body)
	if err != nil {
		return sub, unreadable(err)
	}
	isSubmission, longest := skim(data)
	if isSubmission && longest > api.MaxFiles {
		return sub, errTooMany
	}
	if !isSubmission {
		if len(data) > api.MaxFileBytes {
			return sub, source.FileTooLarge(filename)
		}
		if r.Header.Get("Content-Type") == "application/x-www-form-urlencoded" && !bytes.ContainsAny(data, "\r\n") && jobBlock.Match(data) {
			return sub, api.BadInput(api.Problem{File: filename, Line: 1, Message: "the job has lost its line ends, as with curl -d; send it with --data-binary"})
		}
		if len(data) > 0 {
			sub.Files = []api.File{{Path: filename, Role: api.SpecFile, Binary: data}}
		}
		return sub, nil
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&sub); err != nil {
		return sub, api.Errorf(api.Invalid, "the body is not a submission: %s", strings.TrimPrefix(err.Error(), "json: "))
	}
	return sub, nil
}

var submissionKeys = []string{"files", "operations", "promotes", "configure"}

// skim tells whether a body is a submission, and the length of its longest list or map, without building any of it:
// decoded, a list of "{}" takes many times its size.
func skim(data []byte) (isSubmission bool, longest int64) {
	decoder := jsontext.NewDecoder(bytes.NewBuffer(data), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	for first := true; (first || decoder.StackDepth() > 0) && (!isSubmission || longest <= api.MaxFiles); first = false {
		token, err := decoder.ReadToken()
		if err != nil {
			return false, 0
		}
		within, length := decoder.StackIndex(decoder.StackDepth())
		if within == '{' {
			isKey := decoder.StackDepth() == 1 && length%2 == 1
			isSubmission = isSubmission || isKey && slices.Contains(submissionKeys, strings.ToLower(token.String()))
			length /= 2
		}
		longest = max(longest, length)
	}
	return isSubmission && (longest > api.MaxFiles || len(bytes.TrimSpace(data[decoder.InputOffset():])) == 0), longest
}

// roles maps a part's name to its file's role. Under any other name, Serai works the role out.
var roles = map[string]api.FileRole{"spec": api.SpecFile, "side": api.SideFile, "vars": api.VarFile, "var_file": api.VarFile}

// Multipart returns a form's files, and adds its other fields to values. On an error it returns what came before.
func Multipart(w http.ResponseWriter, r *http.Request, values url.Values) (files []api.File, err error) {
	if err := limit(w, r); err != nil {
		return nil, err
	}
	parts, err := r.MultipartReader()
	if err != nil {
		return nil, unreadable(err)
	}
	for count := 0; ; count++ {
		part, err := parts.NextPart()
		switch {
		case errors.Is(err, io.EOF):
			return files, nil
		case err != nil:
			return files, unreadable(err)
		case count == api.MaxFiles:
			return files, errTooMany
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return files, unreadable(err)
		}
		// Part.FileName would drop the folders, which a spec's file() calls need.
		_, params, _ := mime.ParseMediaType(part.Header.Get("Content-Disposition"))
		if name, isFile := params["filename"]; name != "" {
			files = append(files, api.File{Path: name, Role: roles[part.FormName()], Binary: data})
		} else if !isFile {
			values.Add(part.FormName(), string(data))
		}
	}
}

// Options fills a submission from query or form values.
func Options(sub *api.Submission, values url.Values) (err error) {
	for name, field := range map[string]*string{
		"cluster": &sub.Cluster, "namespace": &sub.Namespace, "kind": &sub.Kind, "title": &sub.Title,
		"description": &sub.Description, "break_glass": &sub.BreakGlass,
	} {
		value := values.Get(name)
		if value != "" && *field != "" && value != *field {
			return api.Errorf(api.Invalid, "the query gives %s as %q, and the body as %q", name, value, *field)
		}
		*field = cmp.Or(value, *field)
	}
	for name, field := range map[string]*bool{
		"preserve_counts": &sub.PreserveCounts, "preserve_resources": &sub.PreserveResources, "policy_override": &sub.PolicyOverride,
	} {
		if value := values.Get(name); value != "" {
			if *field, err = strconv.ParseBool(value); err != nil {
				return api.Errorf(api.Invalid, "%s must be true or false", name)
			}
		}
	}
	if value := values.Get("apply_at"); value != "" {
		if sub.ApplyAt, err = time.Parse(time.RFC3339, value); err != nil {
			return api.Errorf(api.Invalid, "apply_at must be a time such as 2030-01-31T09:00:00Z")
		}
	}
	for _, pair := range values["var"] {
		name, value, ok := strings.Cut(pair, "=")
		if !ok {
			return api.Errorf(api.Invalid, "a var must be written as NAME=VALUE")
		}
		if sub.Vars == nil {
			sub.Vars = map[string]string{}
		}
		sub.Vars[name] = value
	}
	return nil
}
