package org.pauselens.reports.page;

/** Joins a run's row in a table to its own part of the page. Two links are the same only if they are one object. */
public final class RunLink {}
