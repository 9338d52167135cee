package web

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/serai-project/serai/api"
)

// nomadTones colours the statuses of jobs, allocations, tasks, deployments and evaluations.
var nomadTones = map[string]tone{
	"running": good, "successful": good, "pending": busy, "initializing": busy, "blocked": warn, "paused": warn, "unknown": warn,
	"failed": bad, "lost": bad,
}

func nomadLook(status string) look { return look{capital(status), cmp.Or(nomadTones[status], plain)} }

func jobLook(job *api.JobStatus) look {
	if job.Stopped {
		return look{"Stopped", plain}
	}
	return nomadLook(job.Status)
}

func jobType(job *api.JobStatus) string {
	switch {
	case job.Parameterized != nil:
		return "Parameterized " + job.Type
	case job.Periodic:
		return "Periodic " + job.Type
	}
	return capital(job.Type)
}

func jobTally(job *api.JobStatus) string {
	if job.Periodic || job.Parameterized != nil {
		return count(len(job.Children)+job.MoreChildren, "run") + " that Nomad still holds"
	}
	running, wanted := 0, 0
	for _, g := range job.Groups {
		running, wanted = running+g.Running, wanted+g.Count
	}
	if job.Type != "service" || job.Stopped {
		return count(running, "allocation") + " running"
	}
	return fmt.Sprintf("%d of %s running", running, count(wanted, "allocation"))
}

func restarts(a api.Allocation) (n uint64) {
	for _, task := range a.Tasks {
		n += task.Restarts
	}
	return n
}

func sibling(ref api.Ref, name string) api.Ref {
	ref.Name = name
	return ref
}

// Logs is the end of one task's log.
type Logs struct {
	Object
	api.LogRequest
	Text    string
	Failure *api.Error
}

func (l Logs) allocations() (options []Option) {
	for _, a := range l.Job.Allocations {
		options = append(options, Option{a.ID, fmt.Sprintf("%s %s (%s)", short(a.ID), a.Name, a.Status)})
	}
	return options
}

func (l Logs) tasks() []Option {
	var names []string
	for _, g := range l.Job.Groups {
		names = append(names, g.Tasks...)
	}
	slices.Sort(names)
	return Options("", slices.Compact(names)...)
}
