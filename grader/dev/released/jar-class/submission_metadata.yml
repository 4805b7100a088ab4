submission_1:
  :submitters:
    - { :name: Student One, :sid: '001', :email: one@example.edu }
  :created_at: 2027-04-19 12:00:00.000000000 Z
submission_2:
  :submitters:
    - { :name: Student Two, :sid: '002', :email: two@example.edu }
  :created_at: 2027-04-19 12:00:00.000000000 Z
