title: Jar
total: 20
late: { due: 2027-04-17T23:59:00-04:00, graceMinutes: 10, percentPerDay: 10, maxPercent: 50 }
attempts: { limit: 1, perHours: 24 }
rules:
  private-fields: 2
