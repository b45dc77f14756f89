package server

import (
	"log/slog"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// newMetricsServer returns the server of /metrics and /healthz.
func (s *Server) newMetricsServer() *http.Server {
	const (
		timeout     = 10 * time.Second
		idleTimeout = 2 * time.Minute
		maxScrapes  = 4
		maxHeader   = 16 << 10
	)
	// A registry of its own lets one process hold several arcades.
	registry := prometheus.NewRegistry()
	registry.MustRegister(
		collectors.NewGoCollector(),
		collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
		prometheus.CollectorFunc(s.collect),
	)
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{MaxRequestsInFlight: maxScrapes}))
	mux.HandleFunc("GET /healthz", s.health)
	return &http.Server{
		Handler:        http.TimeoutHandler(mux, timeout, "timed out\n"),
		ReadTimeout:    timeout,
		WriteTimeout:   2 * timeout,
		IdleTimeout:    idleTimeout,
		MaxHeaderBytes: maxHeader,
		ErrorLog:       slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
	}
}

func (s *Server) collect(metrics chan<- prometheus.Metric) {
	gauge := func(name, help string, value int) {
		metrics <- prometheus.MustNewConstMetric(prometheus.NewDesc(name, help, nil, nil), prometheus.GaugeValue, float64(value))
	}
	counter := func(name, help string, value uint64) {
		metrics <- prometheus.MustNewConstMetric(prometheus.NewDesc(name, help, nil, nil), prometheus.CounterValue, float64(value))
	}

	play := s.arcade.Stats()
	gauge("arcade_sessions", "Screens, API sessions and commands in progress.", play.Sessions)
	gauge("arcade_rooms", "Open rooms.", play.Rooms)
	gauge("arcade_world_bytes", "Memory that the adventure takes, as world-space counts it. Zero until someone enters.", int(play.WorldSize))
	counter("arcade_matches_finished_total", "Matches played to their end.", play.MatchesFinished)
	counter("arcade_store_failures_total", "Writes to the database that failed.", play.StoreFailures)

	for _, alerts := range s.arcade.AlertStats() {
		report := func(name, help string, kind prometheus.ValueType, value float64) {
			metrics <- prometheus.MustNewConstMetric(prometheus.NewDesc(name, help, []string{"service"}, nil), kind, value, alerts.Service)
		}
		report("arcade_alerts_waiting", "Alerts and items of news that have yet to be sent.", prometheus.GaugeValue, float64(alerts.Waiting))
		report("arcade_alerts_sent_total", "Messages that a service took.", prometheus.CounterValue, float64(alerts.Sent))
		report("arcade_alert_failures_total", "Requests to a service that failed.", prometheus.CounterValue, float64(alerts.Failures))
	}

	traffic := s.gate.Stats()
	gauge("arcade_connections", "Open connections, including unfinished handshakes.", traffic.Connections)
	counter("arcade_connections_accepted_total", "Connections that were let in.", traffic.Accepted)
	counter("arcade_sent_bytes_total", "Bytes sent to players.", traffic.BytesSent)
	refused := prometheus.NewDesc("arcade_refused_total", "Connections and requests refused or cut off.", []string{"reason"}, nil)
	for reason, n := range traffic.Refused {
		metrics <- prometheus.MustNewConstMetric(refused, prometheus.CounterValue, float64(n), string(reason))
	}
}
