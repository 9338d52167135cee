package main

import (
	"fmt"
	"slices"
	"time"
)

// samples are the times that one piece of work took.
type samples []time.Duration

func (s *samples) time(work func() error) error {
	start := time.Now()
	err := work()
	*s = append(*s, time.Since(start))
	return err
}

func (s samples) percentile(p int) time.Duration {
	return slices.Sorted(slices.Values(s))[(len(s)*p+99)/100-1]
}

func (s samples) median() time.Duration { return s.percentile(50) }

func millis(d time.Duration) string { return fmt.Sprintf("%.1f ms", d.Seconds()*1000) }

// ratioRow compares medians.
func ratioRow(work string, serai, baseline samples, limit float64) row {
	ratio := float64(serai.median()) / float64(baseline.median())
	return row{work, millis(serai.median()), millis(baseline.median()), fmt.Sprintf("%.2f x", ratio), fmt.Sprintf("<= %g x", limit), ratio <= limit}
}

// latencyRow holds the 95th percentile to a limit.
func latencyRow(work string, s samples, limit time.Duration) row {
	p95 := s.percentile(95)
	return row{work, "p50 " + millis(s.median()), "", "p95 " + millis(p95), "p95 <= " + limit.String(), p95 <= limit}
}
